for (const wipe of document.querySelectorAll('.wipe')) {
  const slider = wipe.nextElementSibling;
  const [java, ts] = wipe.closest('.pictures').querySelectorAll('.zoom img');
  wipe.children[0].src = ts.src;
  wipe.children[1].src = java.src;
  const show = () => wipe.style.setProperty('--at', `${slider.value}%`);
  const follow = (event) => {
    if (!wipe.hasPointerCapture(event.pointerId)) return;
    const { left, width } = wipe.getBoundingClientRect();
    slider.value = (100 * (event.clientX - left)) / width;
    show();
  };
  slider.addEventListener('input', show);
  wipe.addEventListener('pointermove', follow);
  wipe.addEventListener('pointerdown', (event) => {
    wipe.setPointerCapture(event.pointerId);
    follow(event);
  });
}

const dialog = document.querySelector('dialog');
dialog.addEventListener('click', () => dialog.close());
for (const button of document.querySelectorAll('.zoom')) {
  button.addEventListener('click', () => {
    const { src, alt } = button.firstElementChild;
    Object.assign(dialog.querySelector('img'), { src, alt });
    dialog.showModal();
  });
}

// A long listing opens at its first marked line.
for (const listing of document.querySelectorAll('.listing')) {
  listing.scrollTop = (listing.querySelector('.marked')?.offsetTop ?? 0) - listing.clientHeight / 2;
}
