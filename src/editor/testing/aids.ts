// These load together. Apart, they would split the code that activation loads into many more files.
export * from "../debugging";
export { SolverTests } from "./solver-tests";
