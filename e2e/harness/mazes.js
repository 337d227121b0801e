/** A maze that is small enough to plan a test's moves in by eye. */
export const maze = `+---+---+---+
|       | A |
+   +   +   +
|     K
+   +---+   +
|           |
+---+---+---+`;
