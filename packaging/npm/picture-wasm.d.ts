/** The module in base64. scripts/npm-package.mjs writes it. */
declare const text: string;
export default text;
