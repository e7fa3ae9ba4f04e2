from townsfolk.engine.crowd import Crowd
from townsfolk.world.sight import in_view


def test_whoever_is_in_view_is_near_and_a_distant_walker_is_not(hamlet_run):
    world, speed, passed_over = hamlet_run.folder.world, hamlet_run.scenario.settings.walking_speed, 0
    walks = hamlet_run.table("actions").query("kind == 'walk'")
    for time in walks.start[:20]:
        state = hamlet_run.state(time)
        crowd = Crowd(world, 3, state.agents.values())
        tiles = {agent: agent.action.tile_at(state.now, speed) for agent in state.agents.values()}
        for tile in tiles.values():
            near = set(crowd.near(tile))
            assert near >= {other for other in tiles if in_view(world, tile, tiles[other], 3)}
            passed_over += len(crowd.walkers - near)
    assert passed_over
