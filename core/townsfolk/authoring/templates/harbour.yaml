name: Harbour
outdoors: true
ground: quay
objects: [fishing boat, nets, crates, bench]
jobs: [mending nets, unloading the catch, running the harbour]
