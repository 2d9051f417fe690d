import { areaFor, type Machine } from '../machines/machine';
import { closeButton, type Dialog } from '../ui/dialogs';
import { CLOSE_OVERLAY, EXIT, OPEN_HELP, type Overlay } from '../ui/intents';
import { cells, label } from '../ui/layout';
import type { Area, Command, Menu, Screen } from '../ui/screen';
import type { Activity } from './activity';
import { titlesIfFetched } from './catalogue';

function infoMenu(title: string, extras: readonly Command[]): Menu {
  const opening = (id: Overlay, label: string): Command => ({
    id,
    label,
    intent: { type: 'system/overlay', overlay: id },
  });
  return {
    title,
    commands: [
      opening('about', 'About...'),
      opening('title', 'Instructions'),
      { id: 'help', label: 'Help', intent: OPEN_HELP },
      ...extras,
    ],
  };
}

function sharingCommands(activity: Activity): Command[] {
  const { program, state } = activity;
  if (!activity.context().allowed.sharing) return [];
  const disabled = !program.links?.toShare(state);
  return [
    {
      id: 'copy-link',
      label: 'Copy link',
      intent: { type: 'system/copyLink' },
      disabled,
      startsGroup: true,
    },
    { id: 'save-picture', label: 'Save picture', intent: { type: 'system/savePicture' } },
  ];
}

function note(title: string, text: string): Dialog {
  return { kind: 'alert', icon: 'note', title, text, buttons: [closeButton(CLOSE_OVERLAY)] };
}

/** A program's screen, with what the runtime adds to every program. */
export function programScreen(
  activity: Activity,
  machine: Machine,
  overlay: Overlay | null,
): Screen {
  const { program } = activity;
  const [area, title] = [areaFor(machine, program), machine.infoMenu];
  const titles = titlesIfFetched();
  if (overlay === 'title' && titles) {
    const exit: Command = {
      id: 'exit',
      label: 'Exit',
      shortcut: 'E',
      intent: EXIT,
      startsGroup: true,
    };
    return {
      ...titles.titleScreen(
        program,
        titles.titleOf(program),
        area,
        activity.progress === 'underWay',
        activity.context().input,
      ),
      menus: [infoMenu(title, [exit])],
    };
  }
  const screen = activity.view(area);
  const menus = [infoMenu(title, sharingCommands(activity)), ...screen.menus];
  if (!overlay) return { ...screen, menus };
  const { name, cover } = program;
  // Until the titles have come, a game says only what it is.
  const text = overlay === 'about' ? cover.about : cover.pitch;
  return { ...screen, menus, dialog: note(`About ${name}`, text), status: text };
}

/** A screen with its game put out of sight, and its dialog left. */
export function pausedScreen(screen: Screen, area: Area): Screen {
  const place = cells(area, 1, 0, 'Paused'.length);
  const y = area.layout === 'page' ? 2 : 0;
  return { ...screen, nodes: [label('paused', { ...place, y }, 'Paused', { ink: 'accent' })] };
}
