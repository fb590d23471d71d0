export { checkMyAnswer } from "./check-answer";
export { compareMyTiles } from "./compare-tiles";
export { watchVariable } from "./watch";
