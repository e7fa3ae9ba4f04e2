about: Asked to fetch someone at once, he looks where she works, and tells her.
cast: [Nora, Ben, Ida]
events:
  - at: 2026-03-06 10:05
    talk:
      lines: {who: Nora, text: "Ben, I have cut my hand badly. Please go and find Ida now, she knows first aid."}
      with: Ben
      go_on: true
examined: {who: Ben, in: [speaking, searching, reacting], from: 2026-03-06 10:05, until: 2026-03-06 10:16}
expect:
  - meets: {who: Ben, person: Ida, by: 2026-03-06 10:30}
script:
  - who: Ben
    from: 2026-03-06 10:05
    needs: [Ida]
    says: [I will fetch her., Nora has cut her hand.]
    does: look for Ida Marsh
    looks_in: Library
