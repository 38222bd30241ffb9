// The report reads well without this. It adds copying, and brings the first marked line of each file into view.

for (const button of document.querySelectorAll('.command button')) {
  button.addEventListener('click', async () => {
    const code = button.previousElementSibling;
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Selected';
    }
  });
  button.addEventListener('blur', () => {
    button.textContent = 'Copy';
  });
}

for (const details of document.querySelectorAll('.list > details')) {
  const showMarks = () => {
    for (const figure of details.querySelectorAll('figure')) {
      const [code, link] = [figure.querySelector('.code'), figure.querySelector('.jumps a')];
      const line = link && document.querySelector(link.hash);
      if (line) code.scrollTop = line.offsetTop - code.clientHeight / 3;
    }
  };
  if (details.open) showMarks();
  else details.addEventListener('toggle', showMarks, { once: true });
}
