const [owed, start] = process.argv.slice(2).map(Number);
const money = (amount: number) => (Number.isInteger(amount) ? amount.toFixed(1) : `${amount}`);

let bets = 0;
for (; start * 2 ** bets < owed; bets++)
  console.log(`After ${bets + 1} bet(s), total: ${money(start * 2 ** (bets + 1))}`);
console.log(`Number of bets: ${bets}\nFinal amount: ${money(start * 2 ** bets)}`);
