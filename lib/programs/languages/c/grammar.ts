/**
 * The syntax of C and C++.
 *
 * @module
 */

import { parser } from "@lezer/cpp";
import type { Grammar } from "../../grammar.ts";

export default {
  parserFor: () => parser,
  roles: {
    ignored:
      "UsingDeclaration TemplateArgumentList SizeofExpression EnumSpecifier ArrayDeclarator/Number",
    string: "CharLiteral RawString ConcatenatedString",
    boolean: "True False",
    name: "FieldIdentifier",
    member: "FieldExpression ScopedIdentifier",
    list: "InitializerList",
    brackets: "ConditionClause",
    declaration: "Declaration ParameterDeclaration",
    declarator: "PreprocDirective",
    parameters: "ParameterList",
    class: "ClassSpecifier StructSpecifier",
    block: "CompoundStatement",
    loop: "ForRangeLoop",
  },
  // C has no `true` without a header.
  true: "1",
  false: "0",
  nothing: "{}",
  typed: true,
} satisfies Grammar;
