/**
 * What a student of Java starts from.
 *
 * @module
 */

import type { Beginning, Starter } from "../../../starter/starter.ts";

/** Gives a task's own classes, or else one class with a `main` to write. */
export function javaStarter({ program, java }: Starter): Beginning {
  return {
    files: java ?? {
      [`${program}.java`]: `public class ${program} {
    public static void main(String[] args) {
        throw new UnsupportedOperationException("Write main");
    }
}
`,
    },
    guide: `Each method's comment says what it must do. Replace its
\`throw new UnsupportedOperationException(…)\` with your code, and add whatever
fields and methods you need. Until you do, the program stops there and names it.
To play:

\`\`\`sh
javac *.java
java ${program}
\`\`\``,
  };
}
