import type { LocalLibraryApi } from '../../../api/index.ts';
import { CASE_FILE_VERSION } from '../../../cases/case-file/detect.ts';
import type { EngineContext } from '../../../cases/context.ts';
import { listLibrary } from '../../../cases/history/listing.ts';
import { bundleRows, bundlesKnownAs, findBundle, isDamaged, summaryOf } from '../../../library/bundles.ts';
import { findCase, getCase } from '../../../library/cases.ts';
import { LIBRARY_MIGRATIONS } from '../../../library/schema.ts';
import { UserError } from '../../../model/index.ts';

export default (context: EngineContext): LocalLibraryApi => ({
  findBundle: ({ bundle }) => summaryOf(findBundle(context.library, bundle)),
  findCase: ({ id }) => findCase(context.library, id),
  findCaseOrBundle({ id }) {
    if (getCase(context.library, id)) return { caseId: id };
    if (bundlesKnownAs(context.library, id).length > 0) return { bundle: id };
    throw new UserError(`The library has no case or bundle "${id}".`);
  },
  listLibrary: (query) => listLibrary(context.library, context.knowledge().version, query),
  listOutOfDate({ changed }) {
    const { library } = context;
    const version = changed === 'rules' ? context.knowledge().version : undefined;
    return bundleRows(library)
      .filter((row) => (changed === 'rules' ? row.rulesVersion !== version : row.hasOtherArticles))
      .flatMap((row) => (isDamaged(library, row) ? [] : row.id));
  },
  getVersions: () => ({
    rules: context.builtIn().version,
    library: LIBRARY_MIGRATIONS.length,
    caseFile: CASE_FILE_VERSION,
  }),
});
