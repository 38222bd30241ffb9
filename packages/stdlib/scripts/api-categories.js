// A TypeDoc plugin that lists the main entry by subject, with what a beginner needs first.
import { Comment, CommentTag, Converter } from 'typedoc';

/** A name goes under the first of these that matches the path of its source. */
const SUBJECTS = [
  [/^src\/(draw\/|java\/(color|font|key-event))/, 'Drawing and pictures'],
  [/^src\/audio\//, 'Sound'],
  [/^src\/(io\/(?!jdk)|runtime\/)/, 'Input and output'],
  [/^src\/math\//, 'Random numbers, statistics and timing'],
  [/^src\/collections\//, "The course's collections"],
  [/^src\/java\/exceptions/, "Java's exceptions"],
  [/^src\/java\/util\//, "Java's collections"],
  [/^src\/java\/numbers\//, "Java's numbers"],
  [/./, 'More of Java'],
];

export function load(application) {
  application.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const member of project.getChildByName('stdlib').children) {
      const { packagePath } = project.getSymbolIdFromReflection(member);
      const [, text] = SUBJECTS.find(([pattern]) => pattern.test(packagePath));
      member.comment ??= new Comment();
      member.comment.blockTags.push(new CommentTag('@category', [{ kind: 'text', text }]));
    }
  });
}
