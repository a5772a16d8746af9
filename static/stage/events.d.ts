// The events that the stage sends and hears on `document`. Only tsc reads this file.

interface ShownFrame {
  frame: string;
  step: number;
  file: string;
  lines: [first: number, last: number][];
  phase: string;
  byUser: boolean;
  atEnd: boolean;
}

interface DocumentEventMap {
  "podium:frame": CustomEvent<ShownFrame>;
  "podium:playing": CustomEvent<boolean>;
  "podium:changed": CustomEvent<{ ref: string; steps: number }>;
}
