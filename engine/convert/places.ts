const SOFTWARE =
  /\/(?:usr\/(?:s?bin|lib\w*|share|local|src)|var\/(?:lib|cache|www|vcap\/(?:data\/)?packages)|lib\/(?:modules|firmware)|proc|(?<!vcap\/(?:data\/)?)sys|boot|node_modules)\//;
const GATHERED =
  /\/(?:etc|var\/(?:log|mail|spool|vcap)|sos_[a-z]+|cluster-(?:scoped-)?resources|namespaces\/[^/]+\/[^/]+|podlogs|kubecapture|[^/_]+_[^/_]+_[0-9a-f-]{32,36})\//;

/** The input's own name is left out, as a person chose it. */
const below = (path: string): string => path.slice(Math.max(0, path.indexOf('/')));

/** Among a machine's programs and their data, where a manual or an icon is nothing that a customer sent. */
export const isAmongSoftware = (path: string): boolean => SOFTWARE.test(below(path));

/** In a folder that a collector filled. What a program wrote there is its log, whatever that looks like. */
export const isCollected = (path: string): boolean => GATHERED.test(below(path)) || isAmongSoftware(path);
