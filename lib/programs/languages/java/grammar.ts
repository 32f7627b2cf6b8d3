/**
 * Java's syntax.
 *
 * @module
 */

import { parser } from "@lezer/java";
import type { Grammar } from "../../grammar.ts";

export default {
  parserFor: () => parser,
  roles: {
    ignored: "PackageDeclaration Modifiers Annotation MarkerAnnotation",
    number: "IntegerLiteral FloatingPointLiteral",
    string: "StringLiteral CharacterLiteral TextBlock",
    name: "Definition",
    member: "FieldAccess",
    list: "ArrayInitializer",
    ternary: "TernaryExpression",
    call: "MethodInvocation ObjectCreationExpression",
    declaration: "LocalVariableDeclaration FormalParameter RecordComponent",
    parameters: "FormalParameters",
    function: "ConstructorDeclaration",
    class: "RecordDeclaration EnumDeclaration",
    block: "ConstructorBody SwitchBlock",
    loop: "EnhancedForStatement",
    switch: "SwitchExpression",
  },
  true: "true",
  false: "false",
  nothing: "{}",
  typed: true,
  checksFlow: true,
} satisfies Grammar;
