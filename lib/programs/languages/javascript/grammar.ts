/**
 * The syntax of JavaScript and TypeScript.
 *
 * @module
 */

import { parser } from "@lezer/javascript";
import type { Grammar } from "../../grammar.ts";

export default {
  parserFor: (path) =>
    /\.[cm]?ts$/.test(path) ? parser.configure({ dialect: "ts" }) : parser,
  roles: {
    ignored:
      "TypeAnnotation TypeAliasDeclaration InterfaceDeclaration TypeArgList EnumDeclaration LiteralType",
    string: "TemplateString",
    name: "VariableDefinition",
    step: "PostfixExpression",
    call: "NewExpression",
    declaration: "VariableDeclaration",
    declarator: "PropertyDeclaration",
    function: "FunctionDeclaration FunctionExpression ArrowFunction",
    block: "SwitchBody",
  },
  true: "true",
  false: "false",
  nothing: ";",
} satisfies Grammar;
