set_aside: true
about: Not finding her at work, he tries the place that he remembers her speaking of.
cast: [Nora, Ben, Ida]
settings: {places_searched: 2}
personas:
  Ida: {routine: [{time: 09:00-12:00, activity: feeding the ducks, place: Riverside Park}]}
  Ben:
    memories:
      - {text: "Ida said that on Friday mornings, if the Library is quiet, she feeds the ducks in Riverside Park.", date: 2026-03-03}
events:
  - at: 2026-03-06 10:05
    talk: {lines: {who: Nora, text: "Ida has left her glasses here. Will you tell her?"}, with: Ben, go_on: true}
examined: {who: Ben, in: searching}
expect:
  - meets: {who: Ben, person: Ida, by: 2026-03-06 10:45}
script:
  - {who: Ben, from: 2026-03-06 10:05, says: [I will find her., Your glasses are at the cafe.], does: look for Ida Marsh}
  - {who: Ben, needs: [ducks], looks_in: [Library, Riverside Park]}
