/**
 * Python's syntax.
 *
 * @module
 */

import { parser } from "@lezer/python";
import type { Grammar } from "../../grammar.ts";

export default {
  parserFor: () => parser,
  roles: {
    comment: "Comment",
    ignored: "ImportStatement ScopeStatement TypeDef Decorator FormatSpec",
    string: "FormatString ContinuedString",
    boolean: "Boolean",
    list: "TupleExpression SetExpression",
    assignment: "AssignStatement UpdateStatement",
    class: "ClassDefinition",
    block: "Body StatementGroup",
    case: "LiteralPattern",
    throw: "RaiseStatement",
  },
  true: "True",
  false: "False",
  and: "and",
  nothing: "pass",
  keeping: (name) => `locals().get("${name}", 0)`,
  mixUps: {
    "/": ["*", "//"],
    "//": ["%", "/"],
    "%": ["//"],
    "in": ["not in"],
    "not in": ["in"],
    "is": ["is not"],
    "is not": ["is"],
  },
  assignmentDeclares: true,
  chainsComparisons: true,
} satisfies Grammar;
