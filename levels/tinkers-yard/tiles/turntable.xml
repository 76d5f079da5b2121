<tile format="1" type="turntable" name="Turntable" group="Moving floors" behaviour="plain">
  <help>Sends whatever arrives on to the right of the way it was going, if there is room.</help>
  <traits>ground</traits>
  <look terrain="floor" model="turntable.glb" scale="1">
    <motion part="disc" kind="spin" amount="-0.25"/>
  </look>
  <script>
    local right_of = {north = "east", east = "south", south = "west", west = "north"}

    function on_enter(event)
      if event.dir and event.who:push(right_of[event.dir]) then
        play_sound("ratchet.ogg")
      end
    end
  </script>
</tile>
