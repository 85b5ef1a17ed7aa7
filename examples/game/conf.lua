function love.conf(t)
  t.window.title = "Thin Ice"
  t.window.width, t.window.height = 900, 640
  t.window.resizable = true
  t.window.msaa = 4
  t.modules.audio, t.modules.sound, t.modules.joystick, t.modules.physics = false, false, false, false
end
