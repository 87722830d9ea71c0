export const MADE_UP_SECRET = 'Madeup$secret$77';

/** Log lines with a customer's names in all that a draft is made of. Each such name starts with `zq`. */
export const PRIVATE_LINES = {
  lookup: 'ledger sync stopped: lookup registry.zqcorp.lan on 10.66.7.8:53: server is misbehaving',
  leading: 'ledger.zqcorp.net refused the seal of shard 4411 from zqnode',
  url: 'cannot post the seal to https://zqvault.zqcorp.com/seal for jo@zqcorp.com: status 503',
  fields: '"Seal was refused" err="peer zqwk-5 (fd00:66::5, 00:50:56:aa:bb:cc) lost its stamp" node="zqwk-5"',
  secret: `ledger login with ${MADE_UP_SECRET} was refused by zqnode 3 times`,
  argument: 'ledger hook failed: curl -ku ops:Madeupzqpassword https://10.66.7.9/seal exited with 22',
};

export const PRIVATE_LOG = Object.values(PRIVATE_LINES)
  .map((line) => `2026-04-12T08:15:02Z ERROR ${line}\n`)
  .join('');

/** Only these show that `zqnode` is a host and that the made-up secret is one. */
export const PRIVATE_OBJECTS = JSON.stringify({
  apiVersion: 'v1',
  kind: 'List',
  items: [
    { apiVersion: 'v1', kind: 'Node', metadata: { name: 'zqnode' } },
    {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 'ledger', namespace: 'shop' },
      data: { password: Buffer.from(MADE_UP_SECRET).toString('base64') },
    },
  ],
});
