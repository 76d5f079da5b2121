local function creatures_beside(card, zone)
  local creatures = {}
  for _, other in ipairs(zone.cards) do
    if other ~= card and other.health > 0 then
      table.insert(creatures, other)
    end
  end
  return creatures
end

function can_play(event)
  return #creatures_beside(self, event.zone) >= 2
end

function on_played(event)
  for _, creature in ipairs(creatures_beside(self, event.zone)) do
    event.hand.opponent:hurt(2)
    creature:hurt(1)
  end
end
