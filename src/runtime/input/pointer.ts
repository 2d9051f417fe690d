import { rect, type Point } from '../../display/geometry';
import { CLOSE_MENU, focusOn, showMenu, type Intent } from '../../ui/intents';
import { partAt, type Part } from '../../ui/scene';
import type { View } from '../view';
import type { Press } from './stale-presses';

export type PointerButton = 'left' | 'right';

interface PointerTarget {
  view(): View;
  send(intent: Intent): void;
  /** Ends a start-up, and says whether there was one. */
  skip(): boolean;
  hasMenuButton(): boolean;
  /** Whether a press is meant for the screen as it is now. */
  admits(press: Press, part: Part): boolean;
  turn(): string;
  placeCaret(point: Point, keepsAnchor: boolean): void;
}

/** How far a hand may wander in a double click, in a machine's pixels. */
const REACH = 12;

/** A click presses a part when it goes down and comes up on the same one. */
export class Pointer {
  /** Where a mouse is, in screen pixels. A finger is nowhere between touches. */
  position: Point | null = null;
  private held: string | null = null;
  private heldInTurn = '';
  private hovered: string | null = null;
  private menuHeldAt: Point | null = null;
  private pull: { from: Point; drag: NonNullable<Part['drag']> } | null = null;

  constructor(private readonly target: PointerTarget) {}

  /** The part that looks pressed. */
  get pressed(): string | null {
    return this.held === this.hovered ? this.held : null;
  }

  move(point: Point): void {
    this.position = point;
    if (this.pull) {
      this.pullTo(point, false);
      return;
    }
    const { focused } = this.target.view();
    if (focused?.input && focused.id === this.held) this.target.placeCaret(point, true);
    const part = partAt(this.target.view().scene, point);
    if ((part?.id ?? null) === this.hovered) return;
    this.hovered = part?.id ?? null;
    const { menu } = this.target.view();
    if (part?.hover) this.target.send(part.hover);
    else if (menu && menu.item !== null) this.target.send(showMenu(menu.menu));
  }

  down(point: Point, button: PointerButton): void {
    const { screen, scene, menu } = this.target.view();
    this.position = point;
    if (this.target.skip()) return;
    if (this.pull) {
      this.pullTo(this.pull.from, true);
      return;
    }
    if (button === 'right') {
      if (!this.target.hasMenuButton() || screen.dialog || screen.menus.length === 0) return;
      this.menuHeldAt = menu ? null : point;
      this.target.send(menu ? CLOSE_MENU : showMenu(null));
      this.hovered = null;
      this.move(point);
      return;
    }
    const part = partAt(scene, point);
    const isControl = part && !part.disabled && (part.intent ?? part.input) !== undefined;
    const by = { at: point, reach: REACH, box: part?.rect ?? rect(0, 0, 0, 0) };
    if (isControl && !this.target.admits({ by, repeats: part.repeats }, part)) return;
    this.held = this.hovered = part?.id ?? null;
    this.heldInTurn = this.target.turn();
    const touch = scene.layers.find(({ parts }) => part && parts.includes(part))?.touch;
    if (touch) this.target.send(touch);
    if (!part || part.disabled) return;
    if (part.drag) this.pull = { from: point, drag: part.drag };
    if (part.input) {
      this.target.send(focusOn(part.id));
      this.target.placeCaret(point, false);
    }
    if (part.purpose === 'buzzer' && part.intent) {
      this.held = null;
      this.target.send(part.intent);
    }
  }

  up(point: Point, button: PointerButton): void {
    const part = partAt(this.target.view().scene, point);
    if (this.pull) this.pullTo(point, true);
    else if (button === 'right') this.releaseMenu(point, part);
    else if (part?.id === this.held && this.target.turn() === this.heldInTurn) this.press(part);
    this.held = null;
  }

  leave(): void {
    if (this.pull) this.pullTo(this.pull.from, true);
    this.position = this.held = this.hovered = null;
  }

  press({ id, intent, disabled, focusKeys }: Part): void {
    if (!intent || disabled) return;
    // A clicked button must not keep Enter from the screen's default; a choice keeps its arrows.
    if (!intent.type.startsWith('system/menu'))
      this.target.send(focusOn(focusKeys?.[' '] ? id : null));
    this.target.send(intent);
  }

  /** Letting go on an item picks it, and elsewhere cancels. A plain click leaves the menus up. */
  private releaseMenu(point: Point, part: Part | undefined): void {
    const start = this.menuHeldAt;
    this.menuHeldAt = null;
    if (!start) return;
    if (part?.role === 'menuitem' && !part.disabled) this.press(part);
    else if (Math.hypot(point.x - start.x, point.y - start.y) > 4) this.target.send(CLOSE_MENU);
    else this.target.send(showMenu(this.target.view().menu?.menu ?? 0));
  }

  /** Dropping where the pull began cancels it, which is what a second button does. */
  private pullTo(point: Point, dropped: boolean): void {
    if (!this.pull) return;
    const { from, drag } = this.pull;
    if (dropped) this.pull = null;
    this.target.send(drag({ x: point.x - from.x, y: point.y - from.y }, dropped));
  }
}
