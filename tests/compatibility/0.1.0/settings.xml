<?xml version="1.0" encoding="UTF-8"?>
<settings format="1" profile="1" game_speed="100" clock="true" step_mode="false" open_all="false" full_screen="false" quality="low" interface_scale="100" reduced_motion="false" music_volume="100" effects_volume="100" sound_captions="false" speech="false"/>
