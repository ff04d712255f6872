// How the four kinds of table differ.

export interface Kind {
  /** The buttons that step through the frames. */
  stepper: ("back" | "next" | "counter" | "reset" | "retry")[];
  /** Whether they stand above the play bar, inside it, or in its place once the move is made. */
  stepperPlace: "above" | "inside" | "instead";
  /** The buttons beside Play. */
  helps: ("ask" | "hint" | "present")[];
  /** The buttons after the tools. */
  switches: ("values" | "projector")[];
  /** Whether the focus goes to the hand when the focused thing has gone. */
  focusesHand: boolean;
  /** Whether other players move, so that their steps follow one another by themselves. */
  playsOn: boolean;
}

const example: Kind = {
  stepper: ["back", "next", "counter", "reset"],
  stepperPlace: "above",
  helps: ["ask"],
  switches: ["projector"],
  focusesHand: false,
  playsOn: false,
};

export const KINDS = {
  example,
  sandbox: { ...example, switches: ["values", "projector"], focusesHand: true },
  task: {
    ...example,
    stepper: ["retry", "next"],
    stepperPlace: "instead",
    helps: [],
    focusesHand: true,
  },
  partie: {
    stepper: ["back", "next"],
    stepperPlace: "inside",
    helps: ["present", "hint"],
    switches: ["values"],
    focusesHand: true,
    playsOn: true,
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;
