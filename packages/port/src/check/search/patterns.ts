const PART = /\\[pP]\{\w+\}|\\.|\[(?:\\.|[^\]\\])+\]|\(\?(?:<\w+>|\w*:)|\(\?\w+\)|\{\d+,?\d*\}|[\s\S]/g;
const CANDIDATES = ['1', 'a', 'A', ' ', ...Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i))];
const MOST_REPEATS = 40;

/** Text that a usual regular expression matches. It takes each first alternative, and each optional part. */
export function exampleOf(pattern: string): string {
  const groups = [{ parts: [] as string[], isDone: false }];
  for (const part of pattern.match(PART) ?? []) {
    const group = groups[groups.length - 1];
    if (/^\(\?\w+\)$|^([\^$?*+]|\\b)$/.test(part)) continue;
    if (part.startsWith('(')) groups.push({ parts: [], isDone: false });
    else if (part === ')' && groups.length > 1) {
      groups.pop();
      const outer = groups[groups.length - 1];
      if (!outer.isDone) outer.parts.push(group.parts.join(''));
    } else if (part === '|' || group.isDone) group.isDone = true;
    else if (/^\{\d/.test(part)) {
      const times = Math.min(Math.max(Number.parseInt(part.slice(1), 10), 1), MOST_REPEATS);
      group.parts.push((group.parts.pop() ?? '').repeat(times));
    } else group.parts.push(characterFor(part));
  }
  return groups[0].parts.join('');
}

function characterFor(part: string): string {
  if (part.length === 1) return part === '.' ? 'a' : part;
  if (/^\\p/i.test(part)) return /Digit|N/.test(part) ? '1' : /Upper|Lu/.test(part) ? 'A' : 'a';
  try {
    const set = new RegExp(part);
    return CANDIDATES.find((character) => set.test(character)) ?? '';
  } catch {
    // Java has classes of characters that JavaScript lacks.
    return '';
  }
}
