import type { ReactNode } from 'react';
import type { FieldChange } from '../../engine/api/index.ts';

interface ChangesProps {
  heading: string;
  sides?: [string, string];
  absent: string;
  rows: FieldChange[];
}

export function Changes({ heading, sides = ['Before', 'After'], absent, rows }: ChangesProps): ReactNode {
  const cell = (value: string | null): ReactNode => (
    <td className="mono">{value ?? <span className="muted">{absent}</span>}</td>
  );
  return (
    <table className="history-changes">
      <thead>
        <tr>
          <th>{heading}</th>
          <th>{sides[0]}</th>
          <th>{sides[1]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ field, before, after }, index) => (
          <tr key={index}>
            <td className="mono">{field}</td>
            {cell(before)}
            {cell(after)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
