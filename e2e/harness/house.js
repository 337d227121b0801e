/** The settings of a game of Labyrinth for two with all of the house rules, and no sacks. */
export const everyRule = {
  maze: `+---+---+---+---+
|     F   B   M |
+   +   +   +   +
      H       K |
+   +   +   +   +
| 1   >   >   ~ |
+   +   +   +   +
| 2   A   R
+---+---+---+---+`,
  starts: "a1 c2",
  bullets: "9",
  sacks: "0",
  grenades: "9",
  current: "2",
  exits: "2",
  quick: "yes",
  wounds: "yes",
  ride: "yes",
  outer: "yes",
};
