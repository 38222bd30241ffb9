/** The controllers that are followed, by their General MIDI numbers. */
export enum Controller {
  DataEntry = 6,
  Volume = 7,
  Pan = 10,
  Expression = 11,
  SustainPedal = 64,
  OtherParameterLow = 98,
  OtherParameterHigh = 99,
  ParameterLow = 100,
  ParameterHigh = 101,
  AllSoundOff = 120,
  Reset = 121,
  AllNotesOff = 123,
}

const NO_PARAMETER = 0x3fff;
const BEND_RANGE_PARAMETER = 0;

/** The settings of one of MIDI's 16 channels, which all of its notes follow. */
export class Channel {
  program = 0;
  isPedalDown = false;
  /** What a note's pitch is multiplied by. */
  bend = 1;
  /** What a note's samples are multiplied by, on each side. */
  left = 0;
  right = 0;
  #volume = 100;
  #expression = 127;
  #pan = 64;
  #bendSemitones = 2;
  /** The parameter that data entry sets. */
  #parameter = NO_PARAMETER;

  constructor() {
    this.#updateGains();
  }

  /** Moves the pitch wheel to a position from 0 to 16383. */
  setWheel(position: number): void {
    this.bend = 2 ** (((position / 8192 - 1) * this.#bendSemitones) / 12);
  }

  /** Sets a controller to a value from 0 to 127. */
  control(controller: number, value: number): void {
    switch (controller) {
      case Controller.Volume:
        this.#volume = value;
        break;
      case Controller.Expression:
        this.#expression = value;
        break;
      case Controller.Pan:
        this.#pan = value;
        break;
      case Controller.SustainPedal:
        this.isPedalDown = value >= 64;
        break;
      case Controller.ParameterLow:
        this.#parameter = (this.#parameter & ~0x7f) | value;
        break;
      case Controller.ParameterHigh:
        this.#parameter = (this.#parameter & 0x7f) | (value << 7);
        break;
      case Controller.OtherParameterLow:
      case Controller.OtherParameterHigh:
        this.#parameter = NO_PARAMETER;
        break;
      case Controller.DataEntry:
        if (this.#parameter === BEND_RANGE_PARAMETER) this.#bendSemitones = Math.min(value, 24);
        break;
      case Controller.Reset:
        this.#expression = 127;
        this.#parameter = NO_PARAMETER;
        this.isPedalDown = false;
        this.bend = 1;
    }
    this.#updateGains();
  }

  #updateGains(): void {
    const gain = ((this.#volume / 127) * (this.#expression / 127)) ** 2;
    const rightShare = Math.max(0, this.#pan - 1) / 126;
    this.left = gain * Math.sqrt(1 - rightShare);
    this.right = gain * Math.sqrt(rightShare);
  }
}
