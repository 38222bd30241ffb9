// The right half of a project's screen: several panels, of which one shows.
import { element, part } from '../../page/dom.js';
import { button, create, tryAction } from './widgets.js';

interface Panel {
  tab: HTMLButtonElement;
  content: HTMLElement;
  /** Fills it, when it is first shown. */
  fill?(content: HTMLElement): Promise<void>;
}

export class SidePane {
  readonly root = element(
    '<section class="pane side-pane card" aria-label="Output and help"><div class="tabs"><nav aria-label="Panels"></nav></div></section>',
  );
  private readonly panels = new Map<string, Panel>();

  /** Returns the place for the panel's content. */
  add(name: string, className: string, fill?: Panel['fill']): HTMLElement {
    const tab = button(name, () => this.show(name));
    const content = create('div', {
      className: `panel ${className}`,
      tabIndex: 0,
      role: 'group',
      ariaLabel: name,
      hidden: true,
    });
    this.panels.set(name, { tab, content, fill });
    // Help stays last.
    part(this.root, 'nav').insertBefore(tab, name === 'Help' ? null : (this.panels.get('Help')?.tab ?? null));
    this.root.append(content);
    return content;
  }

  show(wanted: string): void {
    for (const [name, panel] of this.panels) {
      panel.tab.ariaCurrent = String(name === wanted);
      panel.content.hidden = name !== wanted;
      if (name === wanted && !panel.content.hasChildNodes())
        void tryAction(() => panel.fill?.(panel.content));
    }
  }
}
