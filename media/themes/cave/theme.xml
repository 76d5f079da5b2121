<theme format="1" backdrop="walls" key_light="#807868" fill_light="#909cb4"/>
