<theme format="1" backdrop="stars" key_light="#807868" fill_light="#909cb4"/>
