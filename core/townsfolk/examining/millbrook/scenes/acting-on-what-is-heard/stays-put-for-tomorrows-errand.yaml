about: Talk of going somewhere tomorrow takes her nowhere today.
cast: [Nora, Ben]
events:
  - at: 2026-03-06 10:05
    talk: {lines: {who: Ben, text: "Will you come to the Library with me tomorrow at six?"}, with: Nora, go_on: true}
examined: {who: Nora, in: speaking, until: 2026-03-06 10:09}
expect:
  - says: {who: Nora, mentions: [[tomorrow, six, "6", "18:00", Saturday, Library]]}
  - acts: {who: Nora, kind: [go, seek, follow, avoid, change, call out, stay silent], never: true}
script:
  - {who: Nora, from: 2026-03-06 10:05, needs: [tomorrow], says: "Yes, tomorrow at six."}
