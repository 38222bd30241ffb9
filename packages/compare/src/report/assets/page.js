for (const slider of document.querySelectorAll('input[type=range]')) {
  const wipe = slider.previousElementSibling;
  slider.addEventListener('input', () => wipe.style.setProperty('--at', `${slider.value}%`));
}

// A long listing opens at its first marked line.
for (const listing of document.querySelectorAll('.listing')) {
  listing.scrollTop = (listing.querySelector('.marked')?.offsetTop ?? 0) - listing.clientHeight / 2;
}
