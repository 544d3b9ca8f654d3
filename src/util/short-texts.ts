const MAX_LENGTH = 48;
const MAX_COUNT = 1000;

/** Notes texts in which a search found nothing. Trials repeat a few names, ids and keys many times. */
export class ShortTexts {
  private readonly texts = new Set<string>();

  has(text: string): boolean {
    return text.length <= MAX_LENGTH && this.texts.has(text);
  }

  add(text: string): void {
    if (text.length > MAX_LENGTH) return;
    if (this.texts.size === MAX_COUNT) this.texts.clear();
    this.texts.add(text);
  }
}
