declare module 'virtual:rules' {
  /** Every YAML rule under analyzers/, validated, for `readRuleFile`. */
  export function ruleFile(): Buffer;
  /** A hash of everything under analyzers/. */
  export const version: string;
}

declare module '*?wasm' {
  /** The module that an AssemblyScript file compiles to, as base64. */
  const code: string;
  export default code;
}
