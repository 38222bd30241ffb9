export function titleOf({ kind, mode, cause }) {
  return `${kind}${mode ? ` (${mode})` : ''}: ${cause}`;
}

/** The failures by their titles, the commonest first. */
export function grouped(failures) {
  const titles = [...new Set(failures.map(titleOf))];
  return titles
    .map((title) => ({ title, members: failures.filter((failure) => titleOf(failure) === title) }))
    .sort((a, b) => b.members.length - a.members.length);
}

/** All that it takes to see a failure and to repeat it. */
export function describe(failure) {
  const { program, name, files, port, detail, input, expected, actual, parting } = failure;
  const first = Math.max(0, parting - 3);
  const excerpt = (lines) => lines.slice(first, parting + 3).join('\n');
  const parts = [
    `=== Seed ${program.seed}, ${titleOf(failure)}`,
    detail,
    ...files.map(({ text }) => text.trimEnd()),
    port && `--- The port\n${port.trimEnd()}`,
    input && `--- Arguments: ${input.map((word) => JSON.stringify(word)).join(' ')}`,
    input &&
      `--- Java prints, from line ${first + 1}\n${excerpt(expected)}\n--- The port prints\n${excerpt(actual)}`,
  ];
  return `${parts.filter(Boolean).join('\n').replaceAll(name, 'Main')}\n`;
}
