@echo off
rem Sets everything up, then runs the tests. Arguments go to pytest. With none, as after a
rem double-click, the console stays open at the end.
setlocal
cd /d "%~dp0.."
call scripts\prepare.cmd test
if not errorlevel 1 .venv\Scripts\python.exe -m pytest %*
set "STATUS=%errorlevel%"
if "%~1"=="" if not defined CI pause
exit /b %STATUS%
