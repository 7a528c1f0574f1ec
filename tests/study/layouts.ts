// Boards that are opened at the top left corner.

/** Shows 1 2 1 on the left of a wall, with the mines beside the 1s. */
export const oneTwoOne = ["..*.", "....", "..*."];

/** Shows two 1s beside two cells, of which either may be the mine. */
export const coinToss = ["..*", "..."];
