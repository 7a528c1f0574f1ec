export default {
  /** Goes before a message that has no translation. */
  untranslated: "",
  /** By code. `{max}` stands for the figure of that name. Where English has none, the engine's message serves. */
  sentences: {
    "bad-size": "Width and height must be from 1 to {max}.",
    "bad-link-option": "In the link, “{name}” must be one of: {choices}.",
    "bad-mine-count": "A {width}×{height} board takes from 0 to {max} mines.",
    "too-many-stalls":
      "No board with {stalls} hard spots was found. Choose an easier difficulty or a larger board.",
    "guesses-too-large": "Forgiving, Strict and Fair work on up to {max} cells.",
    "guesses-with-rules": "Forgiving, Strict and Fair do not go with Cascade or a highest number.",
    "engine-crashed": "Sapper failed on this. The fault is its own, and nothing was lost.",
    "engine-failed": "A part of the game could not be loaded. Check the connection, then reload the page.",
    "position-too-large": "The analysis screen takes positions of up to {max} cells.",
    "missing-mine-count":
      "These {width}×{height} cells do not say how many mines the board has. Enter the number.",
    "empty-file": "There is nothing to read.",
  } as Record<string, string>,
};
