// The moves after a blow. They load after the first answer, with the data of `sizeupMoves`.

export { moveAnswer } from "./answers.js";
export { moveData } from "./data.js";
export { waysDown } from "./felling.js";
export { suggestedMoves } from "./outcomes.js";
