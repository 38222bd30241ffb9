import { HashMap, StdIn, StdOut } from '@course/stdlib';

const START = 'Airlock';
const END = 'Bridge';
const places = new HashMap<string, string[]>();
places.put('Airlock', ['It hisses.', 'Corridor']);
places.put('Corridor', ['The lights flicker.', 'Airlock', 'Galley', 'Engine Room']);
places.put('Galley', ['A spoon floats by.', 'Corridor']);
places.put('Engine Room', ['It hums.', 'Corridor', 'Lift']);
places.put('Lift', ['It goes only up.', 'Engine Room', 'Bridge']);
places.put('Bridge', ['The stars are ahead.', 'Lift']);

let here = START;
while (true) {
  const entry = places.get(here) as string[];
  StdOut.println(`You are in the ${here}. ${entry[0]} Where would you like to go?\n`);
  StdOut.println(`Options: [${entry.slice(1).join(', ')}]\n`);
  if (here === END) break;
  StdOut.print('Input: ');
  const answer = (StdIn.readLine() as string).trim();
  if (entry.includes(answer)) here = answer;
}
