// The screen's bell, which rings for the person's turn: two notes and a vibration.

const NOTES_HZ = [660, 880], NOTE_S = 0.14;
let audio;

// A browser allows sound only once the page has been touched.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => (audio ??= new AudioContext()).resume(), true);
}

export function ring() {
  navigator.vibrate?.([120, 60, 120]);
  if (audio?.state !== "running") return;
  NOTES_HZ.forEach((frequency, place) => {
    const start = audio.currentTime + place * NOTE_S;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_S);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_S);
  });
}
