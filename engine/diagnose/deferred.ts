import { type BundleView, type Evidence, overriding } from '../model/index.ts';

function deferred(make: () => Evidence): Evidence {
  let made: Evidence | undefined;
  const evidence = (): Evidence => (made ??= make());
  return {
    get file() {
      return evidence().file;
    },
    get line() {
      return evidence().line;
    },
    get text() {
      return evidence().text;
    },
    get time() {
      return evidence().time;
    },
  };
}

/**
 * The view that rules get. Finding and masking a line costs more than all else that a rule does, and most drafts of a
 * large outage are gathered into one, so a line is read only when it is used. Copy it before the bundle is closed.
 */
export function withDeferredEvidence(view: BundleView): BundleView {
  const later: Partial<BundleView> = {
    cite: (...field) => deferred(() => view.cite(...field)),
    citeState: (resource) => deferred(() => view.citeState(resource)),
    citeListing: (listing) => deferred(() => view.citeListing(listing)),
    quote: (message) => deferred(() => view.quote(message)),
  };
  return overriding(view, later);
}
