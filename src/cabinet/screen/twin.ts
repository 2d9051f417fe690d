import { isSameList } from '../../common/lists';
import { isSameRect } from '../../display/geometry';
import type { View } from '../../runtime/view';
import { liveLayers, type Layer, type Part } from '../../ui/scene';
import type { Projection } from '../glass/projection';
import { div, element, setAttributes, setChildren, setText } from '../tools/dom';
import { placeWithin } from '../tools/fit';

const WHOLE_GLASS = { width: 1, height: 1 };

const TAGS = {
  text: 'div',
  image: 'div',
  timer: 'div',
  button: 'button',
  menu: 'button',
  menuitem: 'button',
  textbox: 'input',
} as const;

type Named = Part & { role: keyof typeof TAGS };

function isNamed(part: Part): part is Named {
  return part.role in TAGS;
}

function isDescribedAlike(one: Part, other: Part): boolean {
  return (
    one.name === other.name &&
    one.disabled === other.disabled &&
    one.selected === other.selected &&
    one.focusable === other.focusable
  );
}

function describe(target: HTMLElement, part: Named, layer: Layer, isClock: boolean): void {
  const { role, name } = part;
  // A field has no maxlength, with which the browser would cut a paste short without a word.
  if (role === 'textbox') setAttributes(target, { 'aria-label': name });
  else if (role === 'image' || role === 'timer')
    setAttributes(target, { role: role === 'image' ? 'img' : role, 'aria-label': name });
  else setText(target, name);
  if (role === 'text' && isClock) setAttributes(target, { role: 'timer', 'aria-label': name });
  if (TAGS[role] !== 'button') return;
  setAttributes(target, {
    role: layer.role === 'menu' ? 'menuitem' : undefined,
    disabled: part.disabled,
    'data-repeats': part.repeats,
    tabindex: part.focusable ? undefined : '-1',
    'aria-haspopup': role === 'menu' && 'menu',
    'aria-expanded': role === 'menu' && String(part.selected),
    'aria-current': role === 'button' && part.selected && 'true',
  });
}

/** One layer's elements. Even to read the page is slow, so it remembers what it last wrote. */
class Group {
  readonly element = element('div');
  private members = new Map<string, { element: HTMLElement; part: Part }>();
  private children: HTMLElement[] = [];
  private projection: Projection | null = null;

  update(layer: Layer, isLive: boolean, clocks: readonly string[], projection: Projection): void {
    const before = this.members;
    const hasMoved = projection !== this.projection;
    this.members = new Map();
    this.projection = projection;
    setAttributes(this.element, {
      role: layer.role === 'plain' ? undefined : layer.role,
      'aria-label': layer.role !== 'plain' && layer.name,
      inert: !isLive,
    });
    const children = layer.parts.filter(isNamed).map((part) => {
      const found = before.get(part.id);
      const last = found?.part.role === part.role ? found : undefined;
      const child = last?.element ?? create(part);
      if (!last || !isDescribedAlike(part, last.part))
        describe(child, part, layer, clocks.includes(part.id));
      if (!last || hasMoved || !isSameRect(part.rect, last.part.rect))
        placeWithin(child, projection.toGlass(part.rect), WHOLE_GLASS);
      this.members.set(part.id, { element: child, part });
      return child;
    });
    if (!isSameList(children, this.children)) setChildren(this.element, children);
    this.children = children;
  }

  elementOf({ id }: Part): HTMLElement | undefined {
    return this.members.get(id)?.element;
  }
}

/** Transparent elements over the pixels that they stand for, with true roles, names and states. */
export class Twin {
  readonly element = div('twin');
  private groups = new Map<string, Group>();

  update({ scene, screen }: View, projection: Projection): void {
    const before = this.groups;
    const live = liveLayers(scene);
    this.groups = new Map();
    const children = scene.layers.map((layer) => {
      const key = `${layer.role}/${layer.id}`;
      const group = before.get(key) ?? new Group();
      group.update(layer, live.includes(layer), screen.clockNodes ?? [], projection);
      this.groups.set(key, group);
      return group.element;
    });
    setChildren(this.element, children);
  }

  /** The topmost, where a dialog has a part with the same id as one under it. */
  elementOf(part: Part | undefined): HTMLElement | undefined {
    return (
      part && [...this.groups.values()].map((group) => group.elementOf(part)).findLast(Boolean)
    );
  }
}

function create({ id, role }: Named): HTMLElement {
  const tag = TAGS[role];
  const typing = {
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'done',
  };
  return element(tag, {
    'data-part': id,
    ...(tag === 'input' ? typing : tag === 'button' ? { type: 'button' } : {}),
  });
}
