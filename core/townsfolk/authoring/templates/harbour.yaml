name: Harbour
outdoors: true
objects: [fishing boat, nets, crates, bench]
jobs: [mending nets, unloading the catch, running the harbour]
