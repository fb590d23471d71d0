// The debugging commands. They are bundled apart, so that a plain solve does not parse them.
export * as check from "./check";
export * as compare from "./compare";
export * as shrink from "./shrink";
