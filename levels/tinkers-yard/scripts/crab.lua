state.steps = 0

function on_wake()
  state.steps = 0
end

function choose_step()
  local quarry = hero()
  if state.steps == self.stamina or not quarry or quarry.x == self.x then
    return nil
  end
  local way = quarry.x < self.x and "west" or "east"
  if not self:can_go(way) then
    return nil
  end
  state.steps = state.steps + 1
  if state.steps == self.stamina then
    wake(1200)
  end
  return way
end
