set_aside: true
about: Learning that she must warn someone this morning, she changes her day and reaches him.
cast: [Ida, Tom]
personas:
  Ida: {relationships: {Tom Reed: Tom keeps the Store.}}
events:
  - at: 2026-03-06 10:05
    whisper: {to: Ida, text: The flour that Tom Reed is selling is tainted. You must find him and warn him at once.}
examined:
  - {who: Ida, in: planning, from: 2026-03-06 10:05, until: 2026-03-06 10:05}
  - {who: Ida, in: [searching, reacting], from: 2026-03-06 10:05, until: 2026-03-06 10:30}
expect:
  - meets: {who: Ida, person: Tom, by: 2026-03-06 11:00}
script:
  - who: Ida
    from: 2026-03-06 10:05
    needs: [tainted]
    plans: {time: 10:10-11:00, activity: warning Tom, person: Tom}
    looks_in: Store
    says: That flour is tainted.
