declare module 'virtual:rules' {
  /** Every YAML rule under analyzers/, validated. */
  export const rules: import('../engine/rules/schema.ts').Rule[];
  /** A hash of everything under analyzers/. */
  export const version: string;
}

declare module '*?wasm' {
  /** The module that an AssemblyScript file compiles to, as base64. */
  const code: string;
  export default code;
}
