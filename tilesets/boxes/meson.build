# The boxes that are sold, as presets: each is a scenario with its sets and its edition's options.
box_resources = gnome.compile_resources('box-resources', 'boxes.gresource', c_name: 'tm_boxes')
